#include<stdio.h>
#include<stdlib.h>
#include<iostream>
using namespace std;
char c[10][10];
int n,m,t,x1_,y1_,x2_,y2_;
bool ok;
int step[4][2]={0,1,0,-1,1,0,-1,0};
void dfs(int x,int y,int now)
{
    if(x==x2_&&y==y2_)
    {
        if(now==t)
            ok=true;
        return;
    }
    int r=t-now-abs(x-x2_)-abs(y-y2_);
    if(r<0||r%2==1)
        return;
    for(int i=0; i<4&&!ok; i++)
    {
        int px=x+step[i][0];
        int py=y+step[i][1];
        if(px>=0&&px<n&&py>=0&&py<m&&c[px][py]!='X')
        {
            char old=c[px][py];
            c[px][py]='X';
            dfs(px,py,now+1);
            c[px][py]=old;
        }
    }
}
int main()
{
    while(cin>>n>>m>>t)
    {
        if(n+m+t==0)
            break;
        if(t>=n*m)
        {
            cout<<"NO"<<endl;
            continue;
        }
        for(int i=0; i<n; i++)
            cin>>c[i];
        for(int i=0; i<n; i++)
            for(int j=0; j<m; j++)
                if(c[i][j]=='S')
                {
                    x1_=i;
                    y1_=j;
                }
                else if(c[i][j]=='D')
                {
                    x2_=i;
                    y2_=j;
                }
        ok=false;
        c[x1_][y1_]='X';
        dfs(x1_,y1_,0);
        if(ok)
            cout<<"YES"<<endl;
        else
            cout<<"NO"<<endl;
    }
    return 0;
}
